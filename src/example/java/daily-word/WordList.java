import java.util.List;

/** The answers. A roll picks one by its place, so changing the list makes a new version of the rules. */
final class WordList {

    static final List<String> ALL = List.of("""
            acorn actor adopt agent alarm album amber angle ankle apple apron arrow badge baker beach beard bench
            berry birch blade blank blaze blend bloom board brave bread brick bride brook brush cabin camel candy
            canoe cargo chair chalk charm cheek chess chest cider cliff climb clock cloud clown coach coast coral
            crane cream crisp crown crumb curve daisy dance diary dough dream dress drift drink eagle earth elbow
            ember fable fairy feast fence ferry field flame flask float flock flour flute focus forge frame fresh
            frost fruit ghost giant glass globe glove goose grain grape grass green guest habit harsh heart hedge
            honey horse hotel house igloo ivory jelly jewel judge juice kayak knife koala label ladle laugh layer
            lemon light linen llama lodge lucky lunch magic mango maple march medal melon metal money month moose
            mount mouse music night noble north novel nurse ocean olive onion opera orbit otter paint panda paper
            party peach pearl pedal piano pilot pizza plain plant plate plume point porch pride prize proud queen
            quick quiet quilt radio raven ridge river roast robin robot round royal salad scale scarf scout shade
            shark sheep shelf shell shine shore skate sleep slope smile smoke snail solar sound spark spice spoon
            squid stage stamp steam stone storm story stove straw sugar sweet swift table thorn thumb tiger toast
            torch tower trail train trout trunk tulip uncle valve vault voice wagon watch water whale wheat wheel
            witch world woven yacht young zebra
            """.split("\\s+"));

    private WordList() {}
}
